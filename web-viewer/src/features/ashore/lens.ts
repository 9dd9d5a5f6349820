// Panning and zooming within the scene. Zooming out past the whole island returns to the sea.
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../chart/model/geometry";
import { backToSea } from "./doorway";

const shore = { across: 85, down: 85 };
/** A phone opens on the inhabited part, since on the whole island people would be too small to tell apart. */
const inhabited = { width: 730, height: 500 };
const legibleScale = 0.7;
const closestScale = 4;
const leavesAt = 0.6;

/** `quarry` is brought into view whenever it becomes someone else. */
export function useLens(
  { width, height }: { width: number; height: number },
  quarry?: Point & { id: number },
) {
  const surface = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(zoomIdentity);
  const gestures = useMemo(() => zoom<HTMLDivElement, unknown>().clickDistance(6), []);

  useLayoutEffect(() => {
    const element = surface.current!;
    const sheet = select(element).call(gestures).on("dblclick.zoom", null);
    let whole = 1;
    gestures
      .translateExtent([
        [-shore.across, -shore.down],
        [width + shore.across, height + shore.down],
      ])
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        setView(transform);
        if (sourceEvent && transform.k <= whole * leavesAt) backToSea();
      });
    const fit = () => {
      const { clientWidth, clientHeight } = element;
      whole = Math.min(clientWidth / (width + 2 * shore.across), clientHeight / (height + 2 * shore.down));
      gestures.scaleExtent([whole * leavesAt, closestScale]);
      const close = Math.min(clientWidth / inhabited.width, clientHeight / inhabited.height);
      gestures.scaleTo(sheet, whole < legibleScale ? close : whole);
      gestures.translateTo(sheet, width / 2, height / 2);
    };
    const sizes = new ResizeObserver(fit);
    sizes.observe(element);
    return () => sizes.disconnect();
  }, [gestures, width, height]);

  useEffect(() => {
    if (quarry) gestures.translateTo(select(surface.current!), quarry.x, quarry.y);
  }, [quarry?.id]);

  function spotUnder(event: MouseEvent): Point {
    const [x, y] = zoomTransform(surface.current!).invert(pointer(event, surface.current));
    return { x, y };
  }
  return { surface, spotUnder, scale: view.k, transform: view.toString() };
}
