import type { Overlay } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { linkStyles } from "../../chart/layers/links";
import { palette } from "../../chart/model/palette";
import { sea } from "../../chart/model/sea";
import { figureOf, middleOf, rampOf } from "../../chart/model/shading";
import { inView } from "../../chart/model/subjects";
import { go } from "../../state/address";
import { links, observer, overlay } from "../../state/lenses";
import { observingRealm, provinces } from "../../state/realms";
import { description } from "../../state/session";
import type { Subject } from "../../state/subjects";
import { counted, titled } from "../../ui/format";
import { IconButton } from "../../ui/Icon";
import { CategoryKey } from "./CategoryKey";

function Key({
  title,
  parameter,
  children,
}: {
  title: string;
  parameter: string;
  children: ComponentChildren;
}) {
  return (
    <section>
      <h2>{title}</h2>
      <IconButton name="close" label={`Hide ${title}`} onClick={() => go({ [parameter]: null })} />
      {children}
    </section>
  );
}

function Ramp({ shown }: { shown: Overlay }) {
  return (
    <>
      <div class="ramp">
        {rampOf(shown, palette.value).map((background) => (
          <i key={background} style={{ background }} />
        ))}
      </div>
      <div class="figures">
        {[shown.low, middleOf(shown), shown.high].map((value) => (
          <span key={value}>{figureOf(shown, value)}</span>
        ))}
      </div>
    </>
  );
}

function OverlayKey({ shown }: { shown: Overlay }) {
  const books = observingRealm.value ? ["beliefs", "provinces"] : ["beliefs"];
  const carried =
    !observer.value ||
    description.value?.tables.some(
      (table) => books.includes(table.name) && table.fields.some(({ name }) => name === shown.name),
    );
  return (
    <Key title={titled(shown.name)} parameter="overlay">
      <p class={carried ? "meaning" : ""}>{carried ? shown.meaning : "No ship carries word of this."}</p>
      {shown.shading === "by_category" ? <CategoryKey shown={shown} /> : <Ramp shown={shown} />}
    </Key>
  );
}

function LinksKey({ name, meaning }: { name: string; meaning: string }) {
  return (
    <Key title={titled(name)} parameter="links">
      <p class="meaning">{meaning}</p>
      {Object.entries(linkStyles)
        .filter(([, { set }]) => set === name)
        .map(([kind, { ink, dash }]) => (
          <span key={kind} class="sample">
            <svg viewBox="0 0 32 6" aria-hidden="true">
              <path d="M0 3h32" stroke={palette.value[ink]} stroke-width="2" stroke-dasharray={dash.join()} />
            </svg>
            {titled(kind)}
          </span>
        ))}
    </Key>
  );
}

function ObserverKey(subject: Subject) {
  const { ports, beliefs, edition } = sea.value;
  void edition.value;
  const name = inView(subject)?.name || `this ${subject.kind}`;
  return (
    <Key title={`As ${name} sees it`} parameter="as">
      <p>
        Word of {beliefs.size} of {ports.size.toLocaleString("en")} ports. The rest are dotted, and only ships
        in sight are drawn.
      </p>
      {observingRealm.value && (
        <p>
          The border takes in the {counted(provinces.value.size, "port")} in its book. Sealed letters are its
          orders, and open ones its reports.
        </p>
      )}
    </Key>
  );
}

export function Legend() {
  if (!overlay.value && !links.value && !observer.value) return null;
  return (
    <aside class="legend card scrolls" aria-label="Legend">
      {observer.value && <ObserverKey {...observer.value} />}
      {overlay.value && <OverlayKey shown={overlay.value} />}
      {links.value && <LinksKey {...links.value} />}
    </aside>
  );
}
