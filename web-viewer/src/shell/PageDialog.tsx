import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../state/address";
import { IconButton } from "../ui/Icon";
import { SheetHead, useSheet } from "../ui/Sheet";

export interface Page {
  title: string;
  Body: ComponentType;
  /** A side page leaves the chart in sight and within reach. */
  shape: "wide" | "narrow" | "side";
}

const close = () => go({ page: null });

function useOpened(how: "show" | "showModal") {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element[how]();
    const field = ".body input:is([type=search], [type=password], [type=text], :not([type]))";
    element.querySelector<HTMLElement>(field)?.focus();
    // Closing, unlike removal, gives the focus back to whatever opened it.
    return () => element.close();
  }, [how]);
  return dialog;
}

function SidePage({ title, Body }: Page) {
  return (
    <dialog ref={useOpened("show")} {...useSheet("page")} aria-label={title}>
      <SheetHead title={title} close={{ label: "Close", onClick: close }} />
      <div class="body scrolls" tabIndex={0}>
        <Body />
      </div>
    </dialog>
  );
}

function ModalPage({ title, Body, shape }: Page) {
  const dialog = useOpened("showModal");
  return (
    <dialog
      ref={dialog}
      class={`card ${shape}`}
      aria-label={title}
      onCancel={close}
      onClick={({ target }) => target === dialog.current && close()}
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

export function PageDialog(page: Page) {
  return page.shape === "side" ? <SidePage {...page} /> : <ModalPage {...page} />;
}
