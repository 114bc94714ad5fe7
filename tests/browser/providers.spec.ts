import { readFileSync } from "node:fs";
import * as flange from "../support/flange-script.ts";
import { keyIn } from "../support/provider-server.ts";
import { expect, test } from "./fixtures.ts";
import { look } from "./stage.ts";
import { commandLine, KEY } from "./trammel-page.ts";

const HOSTS = {
  anthropic: ["api.anthropic.com"],
  openai: ["api.openai.com"],
  google: ["generativelanguage.googleapis.com"],
  openrouter: ["openrouter.ai"],
  compatible: [],
};

for (const [provider, hosts] of Object.entries(HOSTS)) {
  test(`${provider}: the solver's error leads to a repair, and the STEP file has the right volume`, async ({
    page,
    trammel,
    script,
  }) => {
    const server = await script(flange.replies, { key: KEY });
    await trammel.connect(provider, provider === "compatible" ? { baseUrl: server.baseUrl(provider) } : {});
    await trammel.ask(flange.request);
    await expect(trammel.outcome("finished")).toBeVisible();

    expect(await page.evaluate("[...addressed]")).toEqual(hosts);
    expect(server.requests.map(({ headers }) => keyIn(headers))).toEqual([KEY, KEY, KEY]);
    expect(server.requests[0].text).toContain(flange.request);

    const saved = readFileSync(await trammel.save(), "utf8");
    const { error } = JSON.parse(saved).log.find((entry) => entry.accepted === false);
    expect(error).toMatchObject({ step: "rim", code: "fillet_too_large" });
    expect(server.requests[1].text).toContain(JSON.stringify(error.message).slice(1, -1));
    expect(saved).not.toContain(KEY);

    await expect(trammel.log).toContainText(`rim failed, and was not kept${error.message}`);
    await expect(trammel.log).toContainText("That fillet was too large.");
    await expect(trammel.log.getByRole("list", { name: "Verified", exact: true })).toContainText("30 mm");
    await page.getByRole("tab", { name: /^Steps/ }).click();
    await expect(trammel.section("Steps").getByRole("img", { name: "Passed" })).toHaveCount(3);
    await expect(page.getByText(/^[\d.]+K? tokens$/)).toBeVisible();

    await trammel.button("Top view").click();
    const ring = (Math.PI / 4) * (1 - (30 / 80) ** 2);
    await expect
      .poll(() => look(trammel))
      .toMatchObject({ aspect: expect.closeTo(1, 1), filled: expect.closeTo(ring, 1) });

    const { bodies } = commandLine("inspect", await trammel.export("STEP"));
    expect(bodies).toMatchObject([{ valid: true, volume: expect.closeTo(flange.volume, 2) }]);
  });
}
