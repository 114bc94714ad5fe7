import { asFile, block } from "./documents.ts";
import { test } from "./fixtures.ts";
import { expectAspect } from "./stage.ts";

test("the page draws again after a lost context, with what changed meanwhile", async ({ trammel }) => {
  await trammel.open(asFile(block));
  await trammel.expectVolume(18_000 - 250 * Math.PI);
  await trammel.button("Top view").click();
  await expectAspect(trammel, 2);

  const context = await trammel.canvas.evaluateHandle((canvas: HTMLCanvasElement) =>
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((extension) => extension.loseContext());
  await trammel.set("Length", "90");
  await trammel.expectVolume(27_000 - 250 * Math.PI);
  await context.evaluate((extension) => extension.restoreContext());
  await expectAspect(trammel, 3);
});
