// How the disk, the backups and the webhooks stand. The operator's flags set them all.
import type { Backups, Webhook } from "@spindrift/client";
import { counted, price, whole } from "../../ui/format";
import { Awaited, Figures, Note, Section, Tag } from "../../ui/layout";
import { act, useStaffAnswer } from "./asking";
import { Action } from "./forms";

const size = (bytes: number) =>
  bytes < 2 ** 30 ? `${price(bytes / 2 ** 20)} MiB` : `${price(bytes / 2 ** 30)} GiB`;

function period(seconds: number): string {
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}

function BackupList({ every_seconds, keep, files, failure }: Backups) {
  return (
    <>
      <p class="buttons">
        <span class="grows">
          The time between them is {period(every_seconds)}, and the server keeps {whole(keep)}.
        </span>
        <Action deed={() => act("backups")}>Back up now</Action>
      </p>
      {failure && <Awaited error={`The last attempt failed: ${failure}`} />}
      <ul class="records">
        {files.map(({ file, bytes, time }) => (
          <li key={file}>
            <span class="grows">
              {file} <small>{new Date(time).toLocaleString()}</small>
            </span>
            {size(bytes)}
          </li>
        ))}
      </ul>
    </>
  );
}

function WebhookRow({ number, form, source, failure, given_up }: Webhook) {
  return (
    <li>
      <span class="grows">
        Webhook {number}: {source}, as {form} <small>{failure}</small>
      </span>
      {failure ? (
        <Tag tone="bad">{given_up ? "Given up" : "Failing"}</Tag>
      ) : (
        <Tag tone="good">No failure</Tag>
      )}
    </li>
  );
}

export function Upkeep() {
  const { reply: upkeep, error } = useStaffAnswer("upkeep");
  if (!upkeep) return <Awaited error={error} />;
  const { world_bytes, free_bytes, max_world_mib, keep_days, keeps_clock, backups, webhooks } = upkeep;
  return (
    <>
      <Section title="Disk">
        <Figures
          of={[
            ["World file", size(world_bytes)],
            ["Its limit", max_world_mib ? size(max_world_mib * 2 ** 20) : "None"],
            ["History kept", keep_days ? counted(keep_days, "day") : max_world_mib ? "What fits" : "All"],
            ["Free", size(free_bytes)],
          ]}
        />
        <Note>
          After a restart the clock {keeps_clock ? "goes on as it was" : "is as --speed and --paused say"}.
        </Note>
      </Section>
      <Section title="Backups">
        {backups ? (
          <BackupList {...backups} />
        ) : (
          <Note>None are made. Start the server with --backup-dir.</Note>
        )}
      </Section>
      <Section title="Webhooks">
        {webhooks.length === 0 && <Note>There are none. Start the server with --webhook.</Note>}
        <ul class="records">
          {webhooks.map((webhook) => (
            <WebhookRow key={webhook.number} {...webhook} />
          ))}
        </ul>
      </Section>
    </>
  );
}

/** Over every tab, since it cannot wait until someone looks. */
export function DiskWarning() {
  const warning = useStaffAnswer("upkeep").reply?.warning;
  return warning ? <Awaited error={`Warning: ${warning}.`} /> : null;
}
