// What the host has to say: the sea's description and the latest announcement, each until it is dismissed.
import { announcement, billing } from "../state/bulletins";
import { liveWorldId } from "../state/live";
import { remembered } from "../state/remembered";
import { side } from "../state/worlds";
import { dayOf } from "../ui/format";
import { IconButton } from "../ui/Icon";

const announcementRead = remembered("announcement");
const descriptionRead = remembered("description");

export function Billboard() {
  const latest = announcement.value;
  const key = `${liveWorldId.value}.${latest?.id}`;
  const description = billing.value?.description;
  if (side.value) return null;
  if (latest && announcementRead.value !== key) {
    return (
      <p class="billboard card" role="status" aria-label="Announcement">
        <span class="scrolls" tabIndex={0}>
          <b>From the host, day {dayOf(latest.tick)}:</b> {latest.text}
        </span>
        <IconButton
          name="close"
          label="Dismiss the announcement"
          onClick={() => (announcementRead.value = key)}
        />
      </p>
    );
  }
  if (!description || descriptionRead.value === description) return null;
  return (
    <p class="billboard card" role="status" aria-label="About this sea">
      <span class="scrolls" tabIndex={0}>
        {description}
      </span>
      <IconButton
        name="close"
        label="Dismiss the description"
        onClick={() => (descriptionRead.value = description)}
      />
    </p>
  );
}
