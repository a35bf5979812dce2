// A tournament's cup, its champions and its medals, for the teacher and for the projector.
import { useStaticData } from "../components/staticData";

/** A cup with an atom on it. */
export function Trophy() {
  return (
    <svg class="fg-trophy" viewBox="0 0 120 120" aria-hidden="true">
      <path
        d="M30 20H12c0 22 8 33 26 37M90 20h18c0 22-8 33-26 37"
        fill="none"
        stroke="#e0a012"
        stroke-width="6"
        stroke-linejoin="round"
      />
      <path d="M54 72h12v14q2 8 12 10H42q10-2 12-10z" fill="#e0a012" />
      <path d="M28 10h64v26c0 24-14 40-32 40S28 60 28 36z" fill="#ffd45e" />
      <path d="M80 10h12v26c0 24-14 40-32 40 13-6 20-20 20-40z" fill="#f7b92e" />
      <rect x="24" y="6" width="72" height="8" rx="4" fill="#ffe28c" stroke="#e0a012" />
      <rect x="34" y="95" width="52" height="19" rx="4" fill="#5b54b8" />
      <rect x="46" y="101" width="28" height="7" rx="2" fill="#ffe28c" />
      <g transform="translate(60 41)" fill="none" stroke="#7a4a00" stroke-width="1.8">
        {[0, 60, 120].map((angle) => (
          <ellipse key={angle} rx="20" ry="7.5" transform={`rotate(${angle})`} />
        ))}
        <circle r="2.6" fill="#7a4a00" />
      </g>
    </svg>
  );
}

export function Champions({ names }: { names: string[] }) {
  const { t } = useStaticData();
  if (names.length === 0) return null;
  return (
    <div class="fg-champions" role="status" data-count={names.length}>
      <Trophy />
      <strong>{t("cup_champions", { count: names.length })}</strong>
      <ul>
        {names.map((name, index) => (
          <li key={index}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A bot's place is plain, since it takes no prize. */
export function Medal({ rank, isPlain }: { rank: number; isPlain?: boolean }) {
  const { t } = useStaticData();
  return (
    <b
      class="fg-medal"
      role="img"
      aria-label={t("desk_place", { place: rank })}
      data-rank={isPlain ? undefined : rank}
    >
      {rank}
    </b>
  );
}
