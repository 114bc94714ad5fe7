// One conversation, broken off at every stage and in every way, always ends at the same design.
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";

const REQUEST = "Make it 20 longer.";
const [QUESTION, ANSWER] = ["At both ends?", "Yes, evenly."];
const call = (name, args) => ({ calls: [{ name, args }] });
const ask = call("ask_user", { question: QUESTION });
const lengthen = call("set_parameters", { parameters: { length: 80 } });
const finish = call("finish", { summary: "It is longer." });
const lengthened = { ...block, parameters: { ...block.parameters, length: { ...block.parameters.length, value: 80 } } };

/** The replies before it, the one that is broken into, what the page then shows, and the replies that are left. */
const STAGES = {
  "before any answer": [[], { mute: true }, "No answer yet", [ask, lengthen, finish]],
  "in the reasoning": [[], { thought: "Which end?", hang: true }, "Which end?", [ask, lengthen, finish]],
  "in a wait to try again": [
    [],
    { status: 503, headers: { "retry-after": "80" } },
    "Trying again in",
    [ask, lengthen, finish],
  ],
  "in the text after a question": [[ask], { text: "Both, then.", hang: true }, "Both, then.", [lengthen, finish]],
  "in a call": [
    [ask],
    { calls: [{ name: "set_parameters", args: '{"parameters": {"len' }], hang: true },
    "Setting parameters",
    [lengthen, finish],
  ],
  "after the edit": [[ask, lengthen], { text: "Now to check.", hang: true }, "Now to check.", [finish]],
};

const WAYS = {
  Stop: ({ trammel }) => trammel.button("Stop").click(),
  async "a reload"({ page, trammel }) {
    await trammel.expectSaved();
    await page.reload();
    await expect(page.getByText("The last request was interrupted")).toBeVisible();
  },
  async "a provider's error"({ trammel, server }) {
    server.fail({ message: "Insufficient credits", code: 402 });
    await expect(trammel.outcome("error")).toContainText("too little credit");
  },
  async "a change of model"({ trammel, server }) {
    await trammel.button("Stop").click();
    await trammel.connect("llamacpp", { baseUrl: server.origin });
  },
};

for (const [way, interrupt] of Object.entries(WAYS)) {
  test(`${way}, at every stage of a turn`, async ({ page, trammel, script }) => {
    test.slow();
    const replies = [];
    const server = await script(replies);
    for (const [stage, [before, broken, shown, after]] of Object.entries(STAGES)) {
      await test.step(stage, async () => {
        // With no request under way to fail, it is the next that does.
        const failsNext = broken.status && way === "a provider's error";
        const spent = { status: 402, body: { error: { message: "Insufficient credits" } } };
        replies.push(
          ...before,
          ...(failsNext ? [{ ...broken, headers: { "retry-after": "0" } }, spent] : [broken]),
          ...after,
        );
        await trammel.open(asFile(block));
        await trammel.expectVolume(volumeAt(60));
        await trammel.connect("compatible", { baseUrl: server.origin });
        const answer = async () => {
          await expect(trammel.request).toHaveAttribute("placeholder", "Your answer…");
          await expect(trammel.button("Send")).toBeVisible();
          await trammel.ask(ANSWER);
        };

        await trammel.ask(REQUEST);
        if (before.includes(ask)) await answer();
        if (!failsNext) await expect(page.getByText(shown)).toBeVisible();
        await expect.poll(() => server.requests.length).toBe(replies.length - after.length);
        await interrupt({ page, trammel, server });

        await expect(trammel.request).toHaveValue(before.includes(ask) ? ANSWER : REQUEST);
        await trammel.request.press("Enter");
        await expect(page.getByText("The last request was interrupted")).toBeHidden();
        if (after.includes(ask)) await answer();
        await expect(trammel.outcome("finished").getByText("Finished", { exact: true })).toBeVisible();
        await trammel.expectDesign(lengthened);
        for (const words of [REQUEST, QUESTION, ANSWER]) expect(server.requests.at(-1).text).toContain(words);
        expect([server.refused, server.requests.length]).toEqual([[], replies.length]);
      });
    }
  });
}
