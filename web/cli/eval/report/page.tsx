// report.html: one file, with no script and nothing to fetch.
import { render } from "preact-render-to-string";
import { fixed, percent, tableOf, whole } from "./figures.ts";
import { type Figure, plotsOf } from "./plots.ts";
import type { Report, Row } from "./report.ts";
import style from "./style.css?raw";

function describeRun({ settings, tasks, samples, summary }: Report): string {
  const loop = settings.oneShot
    ? ["One shot"]
    : [`Closed loop of at most ${settings.turns} turns`, `${settings.views ? "With" : "Without"} visual feedback`];
  const count = summary.attempts / samples;
  return [
    `${count} ${count === 1 ? "task" : "tasks"} ${tasks ? `from ${tasks}` : `generated from seed ${settings.seed}`}`,
    ...(samples > 1 ? [`${samples} attempts at each`] : []),
    ...(settings.address ? loop : []),
    `Trammel ${settings.release}`,
  ].join(" · ");
}

function Gaps({ report: { summary, attempts } }: { report: Report }) {
  if (summary.outages + summary.pending === 0) return null;
  const causes = new Set(attempts.flatMap(({ verdict, reason }) => (verdict === "outage" ? reason : [])));
  return (
    <aside>
      <strong>This run is not complete.</strong> Of {summary.attempts} attempts, {summary.outages} met an outage at the
      provider and {summary.pending} did not run. They count as failures here, and the same command tries them again.
      {[...causes].slice(0, 3).map((cause) => (
        <p>{cause}</p>
      ))}
    </aside>
  );
}

function Headlines({ report: { summary } }: { report: Report }) {
  const figures = {
    "Task completion": percent(summary.completion),
    "AUC-TR": fixed(summary.auc_tr, 3),
    "Invalid ratio": percent(summary.invalid_ratio),
    "Finished but wrong": whole(summary.false_finishes),
  };
  return (
    <dl>
      {Object.entries(figures).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const Key = ({ name }: { name: string }) => (
  <span class="key" style={{ "--colour": `var(--${name})` }}>
    {name}
  </span>
);

function Chart({ title, caption, series, svg }: Figure) {
  return (
    <figure>
      <h2>{title}</h2>
      <div class="legend">
        {series.map((name) => (
          <Key name={name} />
        ))}
      </div>
      <div role="img" aria-label={title} dangerouslySetInnerHTML={{ __html: svg }} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Figures({ report }: { report: Report }) {
  const [[, ...groups] = [], ...rows] = tableOf(report);
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          {groups.map((group) => (
            <th>{group}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr>
            <th scope="row">{name}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function AttemptRow({ row, samples }: { row: Row; samples: number }) {
  const { task, sample, verdict, reason, requests = [], score, comparison, replay, document } = row;
  return (
    <tr>
      <th scope="row">{samples > 1 ? `${task} #${sample}` : task}</th>
      <td class="words">
        <Key name={verdict} />
      </td>
      <td class="words account">
        <details>
          <summary>{reason || requests[0]}</summary>
          {requests.map((request) => (
            <blockquote>{request}</blockquote>
          ))}
        </details>
      </td>
      <td>{fixed(score.cd, 3, 1000)}</td>
      <td>{fixed(score.iou, 3)}</td>
      <td>{fixed(comparison?.size_error, 2)}</td>
      <td>{whole(score.turns)}</td>
      <td>{whole(score.input_tokens === undefined ? undefined : score.input_tokens + (score.output_tokens ?? 0))}</td>
      <td>{document && <a href={replay ?? document}>{replay ? "Replay" : "File"}</a>}</td>
    </tr>
  );
}

function Attempts({ report: { attempts, samples } }: { report: Report }) {
  return (
    <table>
      <thead>
        <tr>
          {["Task", "Verdict", "Account"].map((name) => (
            <th class="words">{name}</th>
          ))}
          {["CD × 1000", "IoU", "Size error, mm", "Turns", "Tokens", "Link"].map((name) => (
            <th>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {attempts.map((row) => (
          <AttemptRow row={row} samples={samples} />
        ))}
      </tbody>
    </table>
  );
}

function Page({ report }: { report: Report }) {
  const title = `Evaluation of ${report.settings.address ? report.settings.planner : "the built-in planner"}`;
  const replay = report.attempts.find((row) => row.replay)?.replay;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>{describeRun(report)}</p>
          <Gaps report={report} />
          <Headlines report={report} />
          <div class="charts">
            {plotsOf(report).map((figure) => (
              <Chart {...figure} />
            ))}
          </div>
          <h2>Figures</h2>
          <p>
            Shares are of all attempts, failures included. CD and IoU are of valid attempts only, so a planner that
            fails more can have the better mean: compare by AUC-TR. The accuracies come from the workflow track.
          </p>
          <div class="wide" tabIndex={0}>
            <Figures report={report} />
          </div>
          <h2>Attempts</h2>
          {replay && (
            <p>
              A replay opens at {replay.split("#")[0]}, so Trammel must be served there, as by{" "}
              <code>trammel serve</code>.
            </p>
          )}
          <div class="wide" tabIndex={0}>
            <Attempts report={report} />
          </div>
        </main>
      </body>
    </html>
  );
}

export function pageOf(report: Report): string {
  return `<!doctype html>${render(<Page report={report} />)}`;
}
