"""Builds each CadQuery program of some folders in Trammel and in real CadQuery, and compares volumes and boxes.

programs.py FOLDER...

It fails if any program builds differently, or if fewer than 95% of those that CadQuery builds come out the same.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from in_cadquery import Json
from in_cadquery import results_in

ROOT = Path(__file__).resolve().parents[2]
# The two releases of OpenCASCADE approximate sweeps differently, and CadQuery's box of a spline is not tight.
VOLUME_SHARE = 2e-4
BOX_MM = 0.02


def verdict(report: Json, real: Json) -> tuple[str, str]:
    if not report.get("ok"):
        failed = [each for each in report.get("steps", []) + report.get("checks", []) if not each["ok"]]
        error = report.get("error") or failed[0].get("error", failed[0])
        return "refused", f"line {error.get('line', '?')}: {error.get('code', 'check')}: {error['message']}"
    volume = sum(body["volume"] for body in report["bodies"])
    box = [
        [pick(body["bbox"][end][axis] for body in report["bodies"]) for axis in range(3)]
        for end, pick in enumerate((min, max))
    ]
    share = abs(volume / real["volume"] - 1)
    miss = max(abs(box[end][axis] - real["bbox"][end][axis]) for end in range(2) for axis in range(3))
    if share <= VOLUME_SHARE and miss <= BOX_MM:
        return "same", ""
    return "DIFFERENT", f"volume {volume:.4f} against {real['volume']:.4f} ({share:.1e}); the box by {miss:.4f} mm"


def build(program: Path) -> Json:
    command = [str(ROOT / "scripts/trammel"), "run", str(program), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return json.loads(done.stdout) if done.stdout else {"error": {"message": done.stderr}}


def main(folders: list[str]) -> int:
    counts: Counter[str] = Counter()
    for folder in map(Path, folders):
        for name, real in results_in(folder).items():
            word, detail = (
                ("fails in CadQuery", real["error"]) if "error" in real else verdict(build(folder / name), real)
            )
            counts[word] += 1
            print(f"{folder / name}: {word}{detail and ', '}{detail}", flush=True)
    built = counts.total() - counts["fails in CadQuery"]
    same, refused, different = (counts[word] for word in ("same", "refused", "DIFFERENT"))
    print(f"Of {built} that CadQuery builds: {same} the same, {refused} refused, {different} different")
    return 1 if different or same < 0.95 * built else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
