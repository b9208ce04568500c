import type { JSX } from "preact";
import { heatStrength } from "../../../document/charts/chart.ts";
import type { Cell, Table } from "../../../document/tree.ts";
import { inlineView } from "./inline-view.tsx";
import "./blocks.css";

function wordCount({ content }: Cell): number {
  return content.reduce((count, inline) => count + ("text" in inline ? inline.text.split(" ").length : 1), 0);
}

/** A column of sentences keeps a width that can be read, and the table scrolls instead. */
const WORDY = 6;

export function TableView({
  table: { caption, across, align, head, rows, note },
}: {
  readonly table: Table;
}): JSX.Element {
  const classes = align.map((side, column) => {
    const isWordy = rows.some(
      (row) => row[column] && (wordCount(row[column]) >= WORDY || row[column].content.length > 2),
    );
    return `cell-${side}${isWordy ? " cell-wordy" : ""}`;
  });
  const shading = ({ shade }: Cell): string | undefined =>
    shade === undefined ? undefined : `--shade:${Math.round(heatStrength(shade) * 100)}%`;
  return (
    <figure class="table-block not-content">
      {caption && <figcaption>{caption}</figcaption>}
      <div class="dp-scroll" tabIndex={0} role="group" aria-label={caption ?? "Table"}>
        <table class="dp-table">
          <thead>
            {across && (
              <tr class="table-across">
                <td />
                <th scope="colgroup" colSpan={head.length - 1}>
                  {across}
                </th>
              </tr>
            )}
            <tr>
              {head.map(({ content }, column) =>
                content.length === 0 ? (
                  <td />
                ) : (
                  <th scope="col" class={classes[column]}>
                    {content.map(inlineView)}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                {row.map((cell, column) => {
                  const Tag = column === 0 ? "th" : "td";
                  return (
                    <Tag
                      scope={column === 0 ? "row" : undefined}
                      class={classes[column]}
                      style={shading(cell)}
                    >
                      {cell.content.map(inlineView)}
                    </Tag>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {note && <p class="dp-hint">{note}</p>}
    </figure>
  );
}
