// A press often changes what lies under the pointer, and the second half of a double click would then press that.
let first: { target?: Element; control: Element | null; label?: string | null } = { control: null };

function dropStrayClick(event: MouseEvent): void {
  const target = event.target as Element;
  const control = target.closest("button, a");
  const label = control?.getAttribute("aria-label") ?? control?.textContent;
  if (event.detail < 2) {
    first = { target, control, label };
  } else if (control !== first.control || label !== first.label || (!control && !first.target?.isConnected)) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardDoubleClicks(): void {
  for (const type of ["click", "dblclick"] as const)
    addEventListener(type, dropStrayClick, { capture: true });
}
