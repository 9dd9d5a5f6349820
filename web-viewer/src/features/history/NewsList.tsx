import { type Entry, headlines, ticksPerDay } from "../../state/live";
import { Note } from "../../ui/layout";
import { Entries, importance } from "./Entries";

const mostStories = 12;
const stalingPerDay = 6;

// Every story stales at one rate, so the order changes only when a new one comes.
const standing = (story: Entry) => story.importance + (stalingPerDay * story.tick) / ticksPerDay;

export function NewsList() {
  const stories = headlines.value
    .filter((story) => story.importance >= importance.news)
    .sort((a, b) => standing(b) - standing(a))
    .slice(0, mostStories);
  return (
    <div class="panel stories">
      {stories.length > 0 ? (
        <Entries entries={stories} label="Stories" episodes="above" />
      ) : (
        <Note>All is quiet so far.</Note>
      )}
    </div>
  );
}
