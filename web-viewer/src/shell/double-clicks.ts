// A press often changes what lies under the pointer, and the second half of a double click would then press that.
let first: { control: Element | null; label?: string | null } = { control: null };

function dropStrayClick(event: MouseEvent): void {
  const control = (event.target as Element).closest("button, a");
  const label = control?.getAttribute("aria-label") ?? control?.textContent;
  if (event.detail < 2) {
    first = { control, label };
  } else if (control !== first.control || label !== first.label) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardDoubleClicks(): void {
  addEventListener("click", dropStrayClick, { capture: true });
}
