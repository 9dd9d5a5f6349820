// WORLD=sea.db npm run bench -- legends
// Serves a copy of a stopped world, and times each page of its legends.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type Server, test } from "../fixtures/server";
import { sql } from "../fixtures/world-file";

const tries = 7;

/** The time that its threads have spent running, which a busy machine does not stretch. */
function cpuMilliseconds(server: Server): number {
  const tasks = `/proc/${server.child.pid}/task`;
  const spent = (task: string) => Number(readFileSync(`${tasks}/${task}/schedstat`, "utf8").split(" ")[0]);
  return readdirSync(tasks).reduce((all, task) => all + spent(task), 0) / 1e6;
}

const median = (figures: number[]) => Math.round(figures.sort((a, b) => a - b)[figures.length >> 1]!);

test("the pages of the legends", async ({ spindrift }) => {
  test.skip(!process.env.WORLD, "WORLD names no world file");
  copyFileSync(process.env.WORLD!, spindrift.path("world.db"));
  const server = await spindrift.serve({ seed: undefined, islands: undefined, paused: true });
  const most = (column: string, table: string) =>
    sql(spindrift, `SELECT ${column} AS id FROM ${table} GROUP BY 1 ORDER BY count(*) DESC LIMIT 1`)[0].id;
  const [person, episode] = [most("person", "annal_deeds"), most("episode", "annal_turns")];
  const follow = `port:3,ship:9,person:${person},realm:1`;
  const rows = [];
  for (const path of [
    ...[
      "people",
      "people?q=ada",
      `people/${person}`,
      "episodes",
      "episodes?sort=weight",
      `episodes/${episode}`,
    ],
    ...[
      `events/${most("cause_seq", "annal_events WHERE cause_seq")}`,
      "events?great=true",
      "records",
      "timeline",
    ],
    ...[
      "search?q=ada&limit=1000",
      "search?q=kessler",
      "gazette",
      `gazette?from_tick=0&follow=${follow}`,
      "atlas",
    ],
  ]) {
    const [wall, cpu] = [[], []] as [number[], number[]];
    let bytes = 0;
    for (let round = 0; round < tries; round++) {
      const [began, spent] = [performance.now(), cpuMilliseconds(server)];
      const response = await fetch(`${server.url}api/v1/${path}`);
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      bytes = (await response.arrayBuffer()).byteLength;
      wall.push(performance.now() - began);
      cpu.push(cpuMilliseconds(server) - spent);
      await sleep(cpu.at(-1));
    }
    rows.push({ path, ms: median(wall), cpu_ms: median(cpu), kB: Math.round(bytes / 1000) });
  }
  console.table(rows);
  console.table(
    sql(
      spindrift,
      `SELECT sum(pgsize) / 1e6 AS file_mb, sum(pgsize) FILTER (WHERE name LIKE 'annal%') / 1e6 AS annals_mb,
       (SELECT count(*) FROM annal_events WHERE great) AS great, (SELECT tick / 1200 FROM head) AS days
       FROM dbstat`,
    ),
  );
});
