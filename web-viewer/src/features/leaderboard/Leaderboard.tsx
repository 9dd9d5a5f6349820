import { amend } from "../../state/address";
import { helm } from "../../state/helm";
import { parameterOf } from "../../state/selection";
import { usePages } from "../../ui/asking";
import { signed, titled, whole } from "../../ui/format";
import { Held } from "../../ui/Held";
import { ListFoot, Note, Tag } from "../../ui/layout";
import { Link, PlayerLink } from "../../ui/links";
import { Post } from "../../ui/offices";
import "./leaderboard.css";

const meanings = {
  worth: "Gold, ships, goods and shares, less debts.",
  fame: "Won by service to ports and realms.",
  infamy: "Won by plunder and broken faith.",
};
const measures = Object.keys(meanings) as (keyof typeof meanings)[];
const spans = { "All time": null, Week: 7, Month: 30, "100 days": 100 };

const asked = { by: parameterOf("leaderboard", "by"), days: parameterOf("leaderboard", "days") };

export function Leaderboard() {
  const by = measures.find((measure) => measure === asked.by.value) ?? "worth";
  const span = asked.days.value;
  const pages = usePages("leaderboard", { by, days: span, limit: 50 }, { live: true });
  // The sea moves between pages, so a player can come twice.
  const rows = [...new Map(pages.items?.map((row) => [row.id, row])).values()];
  return (
    <div class="panel leaderboard">
      <div class="buttons" role="group" aria-label="Ranked by">
        {measures.map((measure) => (
          <button key={measure} aria-pressed={measure === by} onClick={() => amend({ by: measure })}>
            {titled(measure)}
          </button>
        ))}
      </div>
      <div class="buttons" role="group" aria-label="Span">
        {Object.entries(spans).map(([label, days]) => (
          <button key={label} aria-pressed={span === (days && String(days))} onClick={() => amend({ days })}>
            {label}
          </button>
        ))}
      </div>
      <Note>
        {meanings[by]} {span && `Ranked by the gain in the last ${span} days.`}
      </Note>
      <Held pages={pages} />
      {rows.length > 0 && (
        <table class="sheet" aria-label="Leaderboard">
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col">Captain</th>
              {span && <th scope="col">Gain</th>}
              <th scope="col">{titled(by)}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => {
              const own = row.id === helm.value?.player.id;
              return (
                <tr key={row.id} aria-current={own}>
                  <td>{row.rank}</td>
                  <th scope="row">
                    <PlayerLink to={row} /> {own && <Tag tone="plain">You</Tag>}
                    <small>
                      {row.ship ? <Link kind="ship" to={row.ship} /> : "No ship"}
                      {row.office && " · "}
                      {row.office && <Post of={row.office} />}
                    </small>
                  </th>
                  {span && <td>{signed(row.score)}</td>}
                  <td>{whole(row[by])}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <ListFoot pages={pages} empty="Nobody has signed on yet." more="More captains" />
    </div>
  );
}
