// Opening the projector's page, and choosing what it shows.
import { Button } from "../components/controls";
import { Select } from "../components/fields";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Place } from "./Invitation";
import type { Projected, TeacherViewState } from "./protocol";

interface LinkProps {
  viewState: TeacherViewState;
  place: Place;
  label: string;
  onOpen?: () => void;
}

export function ProjectorLink({ viewState, place, label, onOpen }: LinkProps) {
  const { lang } = useStaticData();
  return (
    <a
      class="fg-button"
      data-action={onOpen ? "enlarge" : "open-projector"}
      href={`${place.room}/projector?lang=${lang}#${viewState.projectorKey}`}
      target="_blank"
      rel="noreferrer"
      onClick={onOpen}
    >
      <Icon name="expand" />
      {label}
    </a>
  );
}

const named = ({ show, index }: Projected) => `${show}-${index}`;

export function ProjectorChoice({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  type Choice = [Projected, string];
  const choices: Choice[] = [
    [{ show: "link", index: 0 }, t("desk_qr")],
    ...viewState.tables.map(
      (_, index): Choice => [{ show: "table", index }, t("desk_table", { number: index + 1 })],
    ),
    ...(viewState.poll?.tallies ?? []).map(
      (_, index): Choice => [
        { show: "answers", index },
        t("desk_answers_to", { number: index + 1 }),
      ],
    ),
  ];
  const find = (name: string) => choices.find(([choice]) => named(choice) === name)?.[0];
  return (
    <div class="fg-inline">
      <span aria-hidden="true">{t("desk_projector_shows")}</span>
      <Select
        name="projected"
        label={t("desk_projector_shows")}
        value={find(named(viewState.projected)) ? named(viewState.projected) : "link-0"}
        options={choices.map(([choice, label]) => [named(choice), label])}
        onChange={(name) => ask("room_project", find(name) ?? viewState.projected)}
      />
    </div>
  );
}

/** Pressed again, it goes back to the QR code. */
export function ProjectButton(props: {
  viewState: TeacherViewState;
  what: Projected;
  look?: "icon";
}) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const isShown = named(props.viewState.projected) === named(props.what);
  return (
    <Button
      action="project"
      icon="eye"
      look={props.look}
      label={t("desk_project")}
      aria-pressed={isShown}
      onPress={() => ask("room_project", isShown ? { show: "link", index: 0 } : props.what)}
    />
  );
}
