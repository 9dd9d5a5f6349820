// The rules of the running world, as a form that is made from what the server says of each.
import { useSignal } from "@preact/signals";
import type { Rule, RuleChange, Rules as RuleBook } from "@spindrift/client";
import { useEffect, useState } from "preact/hooks";
import { post } from "../../state/api";
import { adminToken } from "../../state/keyring";
import { messageOf } from "../../ui/asking";
import { counted, spaced, whole } from "../../ui/format";
import { Awaited, Note, Section, Tag } from "../../ui/layout";
import { order, useStaffAnswer } from "./asking";
import { Action, Field } from "./forms";
import { discardDraft, draftedChange, fromDefaults, typed, written } from "./rule-draft";

const mostShown = 40;
const typingMs = 250;

const FoundingOnly = () => <Tag tone="warn">Only matters at founding</Tag>;

function RuleRow({ rule }: { rule: Rule }) {
  const { key, meaning, unit, least, most, whole: isWhole, usual } = rule;
  const value = typed.value[key] ?? (fromDefaults.value ? usual : rule.value);
  const type = (given: string | boolean) => (typed.value = { ...typed.value, [key]: given });
  return (
    <li>
      <span class="grows">
        <b>{key}</b> {meaning} {rule.founding_only && <FoundingOnly />}
        <small>
          {typeof usual === "number" &&
            `${isWhole ? "A whole number from" : "From"} ${least} to ${most}${unit && ` (${unit})`}. `}
          The default is {String(usual)}.
        </small>
      </span>
      {typeof value === "boolean" ? (
        <input
          type="checkbox"
          aria-label={key}
          checked={value}
          onChange={({ currentTarget }) => type(currentTarget.checked)}
        />
      ) : (
        <input
          class="figure"
          aria-label={key}
          autocomplete="off"
          value={value}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      )}
    </li>
  );
}

/** Asked again whenever the draft or the world's rules change. Empty while the answer is out of date. */
function usePreview(book: RuleBook): { changes?: RuleChange[]; error?: string } {
  const question = JSON.stringify([typed.value, written.value, fromDefaults.value]);
  const [answer, setAnswer] = useState<{ question?: string; changes?: RuleChange[]; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = async () => post("rules/preview", draftedChange(), adminToken.peek());
    const timer = setTimeout(() => {
      ask().then(
        ({ items }) => wanted && setAnswer({ question, changes: items }),
        (error: unknown) => wanted && setAnswer({ question, error: messageOf(error) }),
      );
    }, typingMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, book]);
  return answer.question === question ? answer : {};
}

function Preview({ book }: { book: RuleBook }) {
  const { changes, error } = usePreview(book);
  const made = useSignal("");
  async function make(count: number): Promise<void> {
    await order({ kind: "set_rules", ...draftedChange() });
    made.value = `Changed ${counted(count, "rule")}.`;
    discardDraft();
  }
  return (
    <Section title="What would change">
      {!changes && <Awaited error={error} />}
      {changes?.length === 0 && <p role="status">{made.value} Nothing differs from the rules in force.</p>}
      <ul class="records">
        {changes?.map(({ key, was, now, founding_only }) => (
          <li key={key}>
            <span class="grows">
              <b>{key}</b>{" "}
              {was === "null" ? "is added" : now === "null" ? "is removed" : `from ${was} to ${now}`}{" "}
              {founding_only && <FoundingOnly />}
            </span>
          </li>
        ))}
      </ul>
      <p class="buttons">
        {!!changes?.length && (
          <Action deed={() => make(changes.length)}>{`Change ${counted(changes.length, "rule")}`}</Action>
        )}
        <button
          type="button"
          aria-pressed={fromDefaults.value}
          onClick={({ detail }) => detail < 2 && (fromDefaults.value = !fromDefaults.value)}
        >
          Take this release’s defaults
        </button>
        <button type="button" onClick={discardDraft}>
          Discard
        </button>
      </p>
    </Section>
  );
}

export function Rules() {
  const { reply: book, error } = useStaffAnswer("rules");
  const sought = useSignal<string[]>([]);
  if (!book) return <Awaited error={error} />;
  const found = book.rules.filter(({ key, meaning }) => {
    const text = `${key} ${spaced(key)} ${meaning}`.toLowerCase();
    return sought.value.every((word) => text.includes(word));
  });
  found.sort((a, b) => Number(a.founding_only) - Number(b.founding_only));
  return (
    <div class="rule-book">
      <Section title="Rules" aside={`${whole(found.length)} of ${whole(book.rules.length)}`}>
        <div class="fields">
          <Field
            label="Find a rule"
            type="search"
            onInput={({ currentTarget }) => (sought.value = currentTarget.value.toLowerCase().split(/\s+/))}
          />
        </div>
        <ul class="records scrolls">
          {found.slice(0, mostShown).map((rule) => (
            <RuleRow key={rule.key} rule={rule} />
          ))}
        </ul>
        {found.length > mostShown && <Note>These are the first {mostShown}. Search for the rest.</Note>}
        <details open={!!written.peek()}>
          <summary>Chance events, technologies and other lists</summary>
          <Note>The lists are {book.lists.map(({ key }) => key).join(", ")}.</Note>
          <label>
            Changes, as in a rules file
            <textarea
              rows={5}
              spellcheck={false}
              placeholder={'{"chance_events": {"plague": {"lasts_days": 14}}}'}
              value={written.value}
              onInput={({ currentTarget }) => (written.value = currentTarget.value)}
            />
          </label>
        </details>
      </Section>
      <Preview book={book} />
    </div>
  );
}
