import { go } from "../../state/address";
import { links, overlay } from "../../state/lenses";
import { description } from "../../state/session";
import { titled } from "../../ui/format";

interface ChoicesProps {
  heading: string;
  parameter: "overlay" | "links";
  options: { name: string; meaning: string }[];
}

const pricePrefix = "price_of_";

function Choices({ heading, parameter, options }: ChoicesProps) {
  const chosen = (parameter === "overlay" ? overlay : links).value?.name;
  return (
    <div class="choices" role="group" aria-label={heading}>
      <h3>{heading}</h3>
      {options.map(({ name, meaning }) => (
        <button
          key={name}
          title={meaning}
          aria-pressed={name === chosen}
          onClick={() => go({ [parameter]: name === chosen ? null : name })}
        >
          {titled(name.replace(pricePrefix, ""))}
        </button>
      ))}
    </div>
  );
}

export function OverlayMenu() {
  const { overlays = [], links: sets = [] } = description.value ?? {};
  return (
    <>
      <Choices
        heading="Ports"
        parameter="overlay"
        options={overlays.filter(({ name }) => !name.startsWith(pricePrefix))}
      />
      <Choices
        heading="Prices"
        parameter="overlay"
        options={overlays.filter(({ name }) => name.startsWith(pricePrefix))}
      />
      <Choices heading="Links" parameter="links" options={sets} />
    </>
  );
}
