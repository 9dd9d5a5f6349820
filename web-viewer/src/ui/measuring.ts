import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The width in pixels of whatever is given the ref. It is 0 until that is laid out. */
export function useWidth<Box extends HTMLElement>() {
  const box = useRef<Box>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) => setWidth(Math.floor(seen!.contentRect.width)));
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return [box, width] as const;
}
