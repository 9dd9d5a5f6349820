import type { Port } from "@spindrift/client";
import { daysBetween, price, spaced, titled, whole } from "../../ui/format";
import { Bar } from "../../ui/gauges";
import { Note, Tag } from "../../ui/layout";

function Line({ line, held }: { line: Port["market"][number]; held: boolean }) {
  const level = line.price / line.base_price;
  const [tone, word] =
    level > 1.4 ? (["bad", "dear"] as const) : level < 0.75 ? (["good", "cheap"] as const) : [];
  return (
    <tr>
      <th scope="row">
        {titled(line.good)} {held && <Tag tone="warn">Held</Tag>}
      </th>
      <td>{whole(line.stock)}</td>
      <td class="picture">
        <Bar share={line.stock / Math.max(1, line.wanted)} tone={tone} />
      </td>
      <td class="soft">{whole(line.wanted)}</td>
      <td>{price(line.price)}</td>
      <td class={`verdict ${tone ?? ""}`}>{word}</td>
    </tr>
  );
}

export function Market({ port }: { port: Port }) {
  const { contract } = port;
  return (
    <>
      {contract && (
        <p>
          <Tag tone="warn">Contract</Tag> A reward of {whole(contract.gold)} gold is on offer for{" "}
          {spaced(contract.good)}, for another {daysBetween(port.tick, contract.until)}.
        </p>
      )}
      <table class="sheet" aria-label="Market">
        <thead>
          <tr>
            <th scope="col">Good</th>
            <th scope="col">Stock</th>
            <td />
            <th scope="col">Wants</th>
            <th scope="col">Price</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {port.market
            .filter((line) => line.stock > 0 || line.wanted > 0)
            .map((line) => (
              <Line key={line.good} line={line} held={port.exports_held.includes(line.good)} />
            ))}
        </tbody>
      </table>
      <Note>
        A good is dear when the port has less than it wants. Prices are in gold.
        {port.exports_held.length > 0 && " What is held is not for export."}
      </Note>
    </>
  );
}
