import { useEffect, useId, useRef, useState } from "preact/hooks";
import { api } from "../../state/api";
import { announce } from "../../state/notice";
import { realms } from "../../state/realms";
import { visit } from "../../state/selection";
import { messageOf, useAnswer } from "../../ui/asking";
import { titled } from "../../ui/format";
import { Flag } from "../../ui/heraldry";
import { Awaited, Note } from "../../ui/layout";
import { Portrait } from "../../ui/Portrait";
import "./search.css";

const limit = 10;

export function Search() {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [pointed, setPointed] = useState<number | null>(null);
  const query = { q: text.trim(), limit };
  const { reply, error } = useAnswer(query.q ? "search" : null, query, {
    delayMs: 100,
    linger: true,
  });
  const matches = reply?.items ?? [];
  const active = Math.min(pointed ?? 0, matches.length - 1);
  useEffect(() => input.current?.focus(), []);

  function choose(event: Event): void {
    event.preventDefault();
    const match = matches[active];
    if (pointed !== null && match) return visit(match);
    if (!query.q) return;
    // A quick typist presses Enter before the list has caught up.
    api("search", query).then(
      ({ items: [best] }) => best && visit(best),
      (failure: unknown) => announce(messageOf(failure)),
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || matches.length === 0) return;
    event.preventDefault();
    setPointed((active + step + matches.length) % matches.length);
  }

  return (
    <form class="panel finder" role="search" onSubmit={choose}>
      <input
        ref={input}
        role="combobox"
        aria-label="Name"
        aria-controls={id}
        aria-expanded={matches.length > 0}
        aria-activedescendant={matches.length > 0 ? `${id}-${active}` : undefined}
        placeholder="A person, ship, port, realm, war or episode"
        autocomplete="off"
        spellcheck={false}
        maxLength={100}
        value={text}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setPointed(null);
        }}
      />
      <ul id={id} role="listbox" aria-label="Matches" hidden={matches.length === 0}>
        {matches.map((match, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => visit(match)}
          >
            {match.kind === "realm" && realms.value.has(match.id) && (
              <Flag of={realms.value.get(match.id)!} />
            )}
            {match.kind === "person" && match.keeper && (
              <span aria-hidden="true">
                <Portrait person={match.keeper} />
              </span>
            )}
            <b>{match.name}</b> {match.kind !== "person" && <span class="soft">{titled(match.sort)}</span>}
            <small>{match.detail || (match.keeper && `${match.keeper.title} ${match.keeper.name}`)}</small>
          </li>
        ))}
      </ul>
      {error && <Awaited error={error} />}
      <div role="status">
        {matches.length === limit && <Note>There may be more. Type more of the name.</Note>}
        {reply && matches.length === 0 && <Note>Nothing afloat or ashore has that name.</Note>}
      </div>
    </form>
  );
}
