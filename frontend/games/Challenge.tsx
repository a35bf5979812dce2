// The ways back to a lesson's prepared deal.
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { GameViewState } from "../protocol";

interface ChallengeButtonProps {
  challenge: GameViewState["challenge"];
  look?: "primary";
  onDealt?: () => void;
}

export function ChallengeButton({ challenge, look, onDealt }: ChallengeButtonProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  return (
    <Button
      action="challenge"
      look={look}
      label={t(challenge === "on" ? "deal_again" : "to_challenge")}
      onPress={() => ask("challenge", {}).then(onDealt)}
    />
  );
}

/** Above the start page, and above any game but the one that the lesson's words describe. */
export function AwayFromChallenge({ isPlaying }: { isPlaying: boolean }) {
  const { t } = useStaticData();
  return (
    <div class="fg-away">
      {isPlaying && <span>{t("not_challenge")}</span>}
      <ChallengeButton challenge="away" look="primary" />
    </div>
  );
}
