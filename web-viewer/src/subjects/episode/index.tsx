import type { Episode } from "@spindrift/client";
import { useLayoutEffect } from "preact/hooks";
import { ring } from "../../chart/art/strokes";
import { boxOf } from "../../chart/model/geometry";
import { deferred } from "../../ui/deferred";
import type { Kind } from "../kind";
import { Episodes } from "./Episodes";

const margin = 700;

const Page = deferred(async () => (await import("./EpisodePage")).EpisodePage);

/** The stream has no episodes, so the chart goes by the one whose page is open. */
let shown: Episode | undefined;

const portsOf = (id: number) => (shown?.id === id ? shown.ports : []);

export const episode: Kind<Episode> = {
  title: "Episode",
  path: "episodes",
  moves: false,
  believes: false,
  unstreamed: true,
  Page(props) {
    useLayoutEffect(() => {
      shown = props.reply;
      return () => void (shown = undefined);
    }, [props.reply]);
    return <Page {...props} />;
  },
  List: Episodes,
  endOf: (told) => told,

  find: () => undefined,
  hits: () => [],
  extent: (_, id) => (shown && portsOf(id).length > 0 ? boxOf([shown, ...shown.ports], margin) : undefined),

  outline({ pen, scale, sea }, id) {
    pen.lineWidth = 2;
    for (const { id: port, x, y } of portsOf(id))
      ring(pen, x * scale, y * scale, (sea.islands.get(port)?.shore ?? 0) * scale + 7);
  },
};
