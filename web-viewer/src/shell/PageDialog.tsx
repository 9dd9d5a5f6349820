import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../state/address";
import { IconButton } from "./Icon";
import type { Page } from "./pages";

const close = () => go({ page: null });

export function PageDialog({ title, Body, shape }: Page) {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current!;
    if (shape === "side") element.show();
    else element.showModal();
    element
      .querySelector<HTMLElement>(".body input:is([type=search], [type=password], [type=text], :not([type]))")
      ?.focus();
    // Closing, unlike removal, gives the focus back to whatever opened it.
    return () => element.close();
  }, [shape]);

  return (
    <dialog
      ref={dialog}
      class={`card ${shape}`}
      aria-label={title}
      onCancel={close}
      onClick={({ target }) => target === dialog.current && shape !== "side" && close()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton name="close" label="Close" onClick={close} />
      </header>
      <div class="body scrolls" tabIndex={0}>
        <Body />
      </div>
    </dialog>
  );
}
