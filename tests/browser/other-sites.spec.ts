import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "../fixtures/server";

test("a page of an allowed site signs on and uses her token, and another's makes no player", async ({
  spindrift,
  page,
}) => {
  const site = createServer((_, response) => response.setHeader("connection", "close").end("A page"));
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = site.address() as AddressInfo;
  const server = await spindrift.serve({ paused: true, "allow-origin": `http://127.0.0.1:${port}` });

  const signOn = (name: string, type: string) =>
    page.evaluate(
      async ({ players, name, type }) => {
        const post = { method: "POST", headers: { "content-type": type }, body: JSON.stringify({ name }) };
        const { player, token } = await (await fetch(players, post)).json();
        const headers = { authorization: `Bearer ${token}` };
        return (await fetch(`${players}/${player}/helm`, { headers })).status;
      },
      { players: `${server.url}api/v1/players`, name, type },
    );

  // A browser asks first before it posts JSON, but not plain text.
  await page.goto(`http://127.0.0.1:${port}/`);
  expect(await signOn("Anne", "text/plain")).toBe(200);
  expect(await signOn("Mary", "application/json")).toBe(200);

  await page.goto(`http://localhost:${port}/`);
  await expect(signOn("Jack", "text/plain")).rejects.toThrow("Failed to fetch");
  await expect(signOn("Jack", "application/json")).rejects.toThrow("Failed to fetch");
  expect((await server.get("players")).items).toHaveLength(2);
  site.close();
});
