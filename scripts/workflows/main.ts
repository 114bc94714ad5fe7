// `npm run task workflows [-- NAME...]`
import { nodeKernel } from "../../web/kernel/node.ts";
import { SetupError } from "../setup/system.mjs";
import { BUDGET_MS, trials, WORKFLOWS } from "./trials.ts";

const DRAWS = 20;

export async function tryWorkflows(names: string[]): Promise<void> {
  const unknown = names.find((name) => !WORKFLOWS.includes(name));
  if (unknown) throw new SetupError(`There is no workflow "${unknown}". The workflows are: ${WORKFLOWS.join(", ")}.`);
  const kernel = nodeKernel({ budgetMs: BUDGET_MS });
  try {
    for (const name of names.length > 0 ? names : WORKFLOWS) {
      const sizes: string[] = [];
      let sound = 0;
      for await (const { set, report, faults } of trials(kernel, name, DRAWS)) {
        sizes.push(`${report.bodies.length} bodies and ${report.steps.length} steps`);
        if (faults.length === 0) {
          sound++;
          continue;
        }
        const options = Object.entries(set).map(([parameter, value]) => ` --set ${parameter}=${value}`);
        console.log(`trammel run public/examples/${name}.trammel.json${options.join("")}\n  ${faults.join("\n  ")}`);
        process.exitCode = 1;
      }
      console.log(`${name}: ${sound} of ${sizes.length} builds hold; ${sizes[0]} at the defaults`);
    }
  } finally {
    kernel.close();
  }
}
