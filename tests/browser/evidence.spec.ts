// The card's evidence, and its dimensions on the model.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.ts";
import { look, turnTo } from "./stage.ts";

const reply = (name, args) => ({ calls: [{ name, args }] });
const REQUEST = "A plate 100 x 60 x 8 with four 6 mm through holes";
const EXCUSE = "Twelve is a stock drill.";
const plate = (diameter) =>
  reply("add_steps", {
    parameters: { t: { value: 8, label: "Thickness" } },
    steps: [
      { id: "plate", skill: "box", args: { size: [100, 60, "t"] } },
      {
        id: "holes",
        skill: "hole",
        args: { body: "plate", on: "plate.top", diameter, grid: { count: [2, 2], pitch: [70, 30] } },
      },
    ],
  });
const finish = (more = {}) => reply("finish", { summary: "Done.", ...more });
const row = (card, words) => card.getByRole("button", { name: words });

test("each figure stands beside its measurement, and a click draws it", async ({ page, trammel, script }) => {
  await script([plate(12), finish({ unverified: [{ id: "d5", reason: EXCUSE }] })]);
  await trammel.connect("anthropic");
  await trammel.ask(REQUEST);
  const card = trammel.outcome("finished");
  await expect(card).toContainText("Finished, with points to check");
  await expect(trammel.standing).toHaveText("1 requirement not verified");
  const wrong = card.getByRole("list", { name: "Not verified" });
  await expect(wrong.getByRole("button")).toHaveAccessibleName(/asked 6 mm measured Ø12 mm/);
  await expect(wrong.locator(".found")).toContainText("Ø12");
  await expect(wrong.locator(".planners")).toHaveText(`The planner says “${EXCUSE}”`);
  await expect(row(card, /asked through measured yes/)).toBeVisible();
  await expect(card).not.toContainText(/\b[dw]\d\b|checks\[|plate\.top/);

  await turnTo(trammel, "Top", 100 / 60);
  const plain = await look(trammel);
  const drawn = page.locator("[data-dimension]");
  const length = row(card, /asked 100 measured 100 mm/);
  await length.click();
  await expect(length).toHaveAttribute("aria-pressed", "true");
  await expect(drawn.locator("span")).toHaveText("100 mm");
  // From tip to tip, the arrows span the plate as the canvas shows it.
  await expect.poll(async () => (await drawn.locator(".heads").boundingBox())?.width / plain.width).toBeCloseTo(1, 1);

  await trammel.button("Home view").dispatchEvent("click");
  await wrong.getByRole("button").press("Enter");
  await expect(drawn.locator("span")).toHaveText("Ø12 mm");
  await expect.poll(async () => (await look(trammel)).blue).toBeGreaterThan(plain.blue + 200);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await trammel.picture(colorScheme);
    expect((await new AxeBuilder({ page }).include(".outcome").include(".legend").analyze()).violations).toEqual([]);
  }
  await page.setViewportSize({ width: 375, height: 720 });
  await wrong.scrollIntoViewIfNeeded();
  await trammel.picture("phone");
  // It would cover the value on the model, which it only repeats.
  await expect(trammel.section("Dimension")).toBeHidden();
  expect(await card.evaluate((box) => box.scrollWidth <= box.clientWidth)).toBe(true);
  await wrong.getByRole("button").click();
  await expect(drawn).toHaveCount(0);
});

test("a change shows the size that it leads to, and an earlier card draws only what is true now", async ({
  page,
  trammel,
  script,
}) => {
  await script([plate(6), finish(), reply("set_parameters", { parameters: { t: 12.7 } }), finish()]);
  await trammel.connect("anthropic");
  await trammel.ask(REQUEST);
  const [first, second] = [0, 1].map((at) => trammel.outcome("finished").nth(at));
  const [drawn, legend] = [page.locator("[data-dimension]"), trammel.section("Dimension")];
  await row(first, /asked 8 /).click();
  await expect(drawn).toHaveCount(1);
  await trammel.ask("Make it 4.7 thicker");
  await expect(second).toContainText("leads to 12.7 mm");
  await expect(drawn).toHaveCount(0);

  await row(first, /asked 8 /).click();
  await expect(legend).toContainText("It no longer applies");
  await expect(drawn).toHaveCount(0);
  await row(first, /asked 60 /).click();
  await expect(legend).toContainText("Measured again");
  await expect(drawn.locator("span")).toHaveText("60 mm");

  await row(second, /asked \+/).click();
  await expect(drawn.locator("span")).toHaveText("12.7 mm");
  await trammel.picture("thicker");
  await trammel.button("Unit: mm").click();
  await expect(row(second, /asked \+/)).toContainText("0.5 in");
  await expect(drawn.locator("span")).toHaveText("0.5 in");
  await trammel.set("Thickness", "1");
  await expect(drawn).toHaveCount(0);
});
