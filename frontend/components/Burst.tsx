// The supernova: a star collapses and explodes over the table when card rank flips.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStaticData } from "./staticData";

export const BURST_MS = 2400;
const EJECTA = "O Si Fe Ne Ca S Mg Ni C Ar Ti Na Cr Al".split(" ");
const BAY_COLUMN = 6;
const FLIP = [
  { transform: "none", easing: "ease" },
  { transform: "perspective(12em) rotateY(90deg) scale(1.25)", easing: "ease" },
  { transform: "none" },
];

/** Turns each cell over, in a wave that spreads from the bay. Returns a way to stop. */
function sweep(burst: HTMLElement | null) {
  if (!burst || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cells = burst.closest(".fg-app")?.querySelectorAll(".fg-row > .fg-cell") ?? [];
  const flips = [...cells].map((cell) => {
    const columnsAway = Math.abs(Number(cell.getAttribute("aria-colindex")) - BAY_COLUMN);
    return cell.animate(FLIP, { duration: 550, delay: 450 + 55 * columnsAway });
  });
  return () => {
    for (const flip of flips) flip.cancel();
  };
}

export function Burst({ supernova }: { supernova: boolean }) {
  const { t, faceOf } = useStaticData();
  const before = useRef(supernova);
  const [bursting, setBursting] = useState(false);
  useEffect(() => {
    if (before.current === supernova) return;
    before.current = supernova;
    setBursting(true);
    const timer = setTimeout(() => setBursting(false), BURST_MS);
    return () => clearTimeout(timer);
  }, [supernova]);

  const burst = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => sweep(burst.current), [bursting, supernova]);

  if (!bursting) return null;
  return (
    <div key={String(supernova)} ref={burst} class="fg-burst" aria-hidden="true">
      <i class="fg-star" />
      <i class="fg-shock" />
      <i class="fg-shock" />
      {EJECTA.map((symbol, index) => (
        <b
          key={symbol}
          data-color={faceOf(symbol)?.category}
          style={`--turn:${index / EJECTA.length}turn;--reach:${17 + ((index * 7) % 4) * 4}em`}
        >
          {symbol}
        </b>
      ))}
      <p>
        {supernova && <strong>{t("supernova")}</strong>}
        {t(supernova ? "supernova_on" : "supernova_off")}
      </p>
    </div>
  );
}
