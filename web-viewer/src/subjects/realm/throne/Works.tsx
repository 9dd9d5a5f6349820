import type { Work } from "@spindrift/client";
import { useState } from "preact/hooks";
import { Choice, Tick, useChoice, worded } from "../../../ui/fields";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderForm, OrderGroup } from "../../../ui/OrderForm";
import { provincesOf, type Ruling, useListed, useTrades } from "./options";

const works = worded<Work>({
  land: "Land",
  granary: "Granary",
  fishery: "Fishery",
  harbour: "Harbour",
  fort: "Fort",
  dockyard: "Dockyard",
});

interface Placed {
  at: { realm: number; port: number | undefined };
  told: string;
}

function Building({ at, told }: Placed) {
  const work = useChoice(works);
  const build = (work?: Work) => ({ kind: "build_work", ...at, work }) as const;
  return (
    <OrderForm title="A public work" button="Build" intent={build(work.value)} told={told}>
      <Choice label="Work" of={work} trying={build} />
    </OrderForm>
  );
}

function Workshops({ at, told }: Placed) {
  const good = useChoice(useTrades());
  const [subsidised, setSubsidised] = useState(false);
  const [hires_first, setHiresFirst] = useState(false);
  const shop = { ...at, good: good.value };
  return (
    <OrderGroup title="A workshop">
      <div class="order-fields">
        <Choice label="Trade" of={good} trying={(good) => ({ kind: "build_workshop", ...at, good })} />
      </div>
      <OrderButton intent={{ kind: "build_workshop", ...shop }} told={told}>
        Build or enlarge
      </OrderButton>
      <OrderButton intent={{ kind: "close_workshop", ...shop }} question="Close that workshop?" told={told}>
        Close it
      </OrderButton>
      <div class="order-fields">
        <Tick label="Subsidised" value={subsidised} set={setSubsidised} />
        <Tick label="Hires first" value={hires_first} set={setHiresFirst} />
      </div>
      <OrderButton intent={{ kind: "set_workshop", ...shop, subsidised, hires_first }} told={told}>
        Run it so
      </OrderButton>
    </OrderGroup>
  );
}

function Focus({ at }: Placed) {
  const focus = useChoice([...useListed("focuses"), ["", "None"]]);
  const set = (focus?: string) => ({ kind: "set_focus", ...at, focus }) as const;
  return (
    <OrderForm
      title="A focus for its cluster"
      button="Set the focus"
      intent={set(focus.value)}
      told="The focus is set. The cluster will hear by ship."
    >
      <Choice label="Focus" of={focus} trying={set} />
    </OrderForm>
  );
}

export function Works({ realm }: Ruling) {
  const port = useChoice(provincesOf(realm));
  const at = { realm: realm.id, port: port.value };
  const told = `The order for ${port.text} is given${port.value === realm.capital ? "" : ", and goes by ship"}.`;
  const placed = { at, told };
  return (
    <>
      <div class="order-fields">
        <Choice label="At the port of" of={port} />
      </div>
      <Building {...placed} />
      <Workshops {...placed} />
      <Focus {...placed} />
      <OrderGroup title="Its standing">
        <OrderButton intent={{ kind: "restore_order", ...at }} told={told}>
          Restore order
        </OrderButton>
        <OrderButton intent={{ kind: "raise_colony", ...at }} told={told}>
          Raise the colony
        </OrderButton>
        <OrderButton
          intent={{ kind: "release_vassal", ...at }}
          question={`Give up ${port.text} and your other ports in its cluster, as a vassal realm?`}
          told={told}
        >
          Release as a vassal
        </OrderButton>
      </OrderGroup>
    </>
  );
}
