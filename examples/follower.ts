// Prints the news as it happens. Takes a server's address, and the number of the last line seen to go on from.
import { Client } from "@spindrift/client";

const [address = "http://127.0.0.1:8420", after] = process.argv.slice(2);
const sea = await Client.connect(address, { frames: false });

for await (const { seq, day, text } of sea.chronicle({ after, min_importance: 40 })) {
  console.log(`${seq}\tDay ${day.toFixed(1)}\t${text}`);
}
