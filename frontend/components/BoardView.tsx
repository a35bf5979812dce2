// The periodic table as a board, with the cards to beat in the gap above the d-block.
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../protocol";
import { FieldCards, type FieldProps } from "./Card";
import { Button } from "./controls";
import { Grid, type GridProps } from "./Grid";
import { layOut } from "./gridLayout";
import { useStaticData } from "./staticData";

interface BoardViewProps extends Omit<GridProps, "marks" | "label">, Omit<FieldProps, "field"> {
  board: Board;
  /** Says "normal order" too, where two orders stand side by side. */
  nameOrder?: boolean;
  /** On a phone, makes the cells large enough to tap while one must be tapped. */
  enlarge?: boolean;
  /** Stands in the bay in place of the field, where the table is not about the game. */
  caption?: { title: string; note: string };
  children?: ComponentChildren;
}

const MOST_COLUMNS_UNZOOMED = 10;

export function BoardView(props: BoardViewProps) {
  const { board, spent, playKey, nameOrder, enlarge, caption, children, ...grid } = props;
  const { t, rankedBy, elements } = useStaticData();
  const { rows, columns } = layOut(elements, grid);
  const [zoomed, setZoomed] = useState(false);
  const zoomButton = useRef<HTMLDivElement>(null);
  // Only a narrow board shows that button. On a wide one, zooming would restyle every cell in vain.
  const enlarged = useMemo(() => !!enlarge && zoomButton.current?.offsetWidth !== 0, [enlarge]);
  const order = t(board.supernova ? "supernova" : "normal_order");
  const byValue = t(board.supernova ? "ranked_by_reversed" : "ranked_by", {
    ranking: rankedBy ?? "",
  });
  return (
    <div
      class="fg-board"
      style={`--rows:${rows.length};--columns:${columns.length}`}
      data-supernova={board.supernova}
      data-zoomed={zoomed || enlarged}
      data-no-bay={columns.length < 18 || rows[2] !== 3 || undefined}
    >
      {caption ? (
        caption.title && (
          <div class="fg-bay">
            <div class="fg-bay-words">
              <strong>{caption.title}</strong>
              <span>{caption.note}</span>
            </div>
          </div>
        )
      ) : (
        <div class="fg-bay">
          <FieldCards field={board.field} spent={spent} playKey={playKey} />
          <div class="fg-bay-words">
            {(board.supernova || nameOrder) && <em>{order}</em>}
            <strong>{board.headline}</strong>
            {children || <span>{board.advice}</span>}
          </div>
        </div>
      )}
      {columns.length > MOST_COLUMNS_UNZOOMED && (
        <div ref={zoomButton} class="fg-zoom">
          <Button
            action="zoom"
            look="icon"
            icon="zoom"
            label={t(zoomed ? "zoom_out" : "zoom_in")}
            onPress={() => setZoomed(!zoomed)}
          />
        </div>
      )}
      <div class="fg-scroller">
        <div class="fg-chart">
          <div class="fg-direction" data-arrow={!caption && rankedBy === null}>
            {!caption && (rankedBy === null ? t("rank_rises") : byValue)}
          </div>
          <Grid marks={board.marks} label={`${t("table")}: ${caption?.title ?? order}`} {...grid} />
        </div>
      </div>
    </div>
  );
}
