import type { JSX } from "preact";
import type { BillLine } from "../../kernel/report.ts";
import { formatMass } from "../numbers.ts";

export function Bill({ lines }: { lines: BillLine[] }): JSX.Element {
  return (
    <table class="bill">
      <thead>
        <tr>
          <th scope="col">Part</th>
          <th scope="col">Material</th>
          <th scope="col">Qty</th>
          <th scope="col">Mass</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ part, material, quantity, total_mass }) => (
          <tr>
            <td>{part}</td>
            <td>{material}</td>
            <td>{quantity}</td>
            <td>{total_mass !== undefined && formatMass(total_mass)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
