import { announce } from "../state/notice";

/** Browsers give the clipboard only to a page that came by HTTPS or from this machine. */
export function copy(text: string, what: string): void {
  const byHand = () => void prompt(`Copy the ${what}:`, text);
  if (!isSecureContext) return byHand();
  navigator.clipboard.writeText(text).then(() => announce(`Copied the ${what}.`), byHand);
}

export function download(json: string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
