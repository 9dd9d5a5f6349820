import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { serveBargain } from "../fixtures/players";
import { test } from "../fixtures/project";
import { expect } from "../fixtures/server";

test("another site's page uses the installed client with no bundler", async ({
  spindrift,
  project,
  page,
}) => {
  const site = createServer(async ({ url = "/" }, response) => {
    const script = await readFile(join(project, url)).catch(() => null);
    response
      .writeHead(200, { "content-type": script ? "text/javascript" : "text/html" })
      .end(script ?? "<p>");
  });
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  const server = await serveBargain(spindrift, { "allow-origin": origin });

  await page.goto(origin);
  await page.addScriptTag({
    type: "module",
    content: `
      import { Client } from "/node_modules/@spindrift/client/dist/index.js";
      const onFrame = (mirror) => (document.title = mirror.rows("ships").map((ship) => ship.hull_class).join());
      const sea = await Client.connect("${server.url}", { onFrame });
      const { player } = await sea.request("sign_on", { name: "Anne" });
      await sea.order({ kind: "buy", good: "wood", quantity: 5 });
      const [lot] = (await sea.get("players/" + player + "/helm")).cargo;
      document.querySelector("p").append(lot.quantity + " " + lot.good);`,
  });
  await expect(page.getByRole("paragraph")).toHaveText("5 wood");
  await expect(page).toHaveTitle("sloop");
});
