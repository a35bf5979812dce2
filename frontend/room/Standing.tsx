// A student's own points in a tournament.
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import type { StudentViewState } from "./protocol";

export function Standing({ standing }: Pick<StudentViewState, "standing">) {
  const { t } = useStaticData();
  if (!standing) return null;
  const { points, rank, isFinalist } = standing;
  return (
    <p class="fg-standing">
      <Icon name={isFinalist ? "burst" : "flag"} />
      <span>
        {t(isFinalist ? "room_finalist" : "room_tournament")}{" "}
        <b>
          {t("room_points", { count: points })}
          {rank !== null && ` · ${t("room_rank", { rank })}`}
        </b>
      </span>
    </p>
  );
}
