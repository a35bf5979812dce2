// Draws the blocks of a LessonRun, on any host: the whole lesson, its bar, or one part.
import { useCallback, useContext, useMemo } from "preact/hooks";
import { type Host, HostContext, useHost } from "../hosts/host";
import type { StaticData } from "../protocol";
import { type ActivityComponent, ActivityView } from "./ActivityView";
import { type Drafts, DraftsContext } from "./draft";
import { Prose } from "./Prose";
import { COMPONENTS, type ComponentName } from "./registry";

interface ProseBlock {
  id: string;
  component: "prose";
  viewState: { html: string };
}

interface ActivityBlock {
  id: string;
  component: ComponentName;
  staticData: StaticData;
  viewState: { values?: object };
  /** It changes when the lesson starts again, and nothing of the last student's may carry over. */
  student: number;
}

export type Block = ProseBlock | ActivityBlock;

interface LessonViewProps {
  blocks: Block[];
  /** Components that only this host can draw, by name. */
  extras?: Record<string, ActivityComponent>;
}

export function LessonView({ blocks, extras }: LessonViewProps) {
  return (
    <>
      {blocks.map((block) =>
        block.component === "prose" ? (
          <Prose key={block.id} html={block.viewState.html} />
        ) : (
          <Addressed
            key={`${block.student} ${block.id}`}
            {...block}
            Component={extras?.[block.component] ?? COMPONENTS[block.component]}
          />
        ),
      )}
    </>
  );
}

/** An activity whose messages and drafts name its block, and that hears only its own refusals. */
function Addressed(props: ActivityBlock & { Component: ActivityComponent }) {
  const { id, student, Component, staticData, viewState } = props;
  const { status, dismiss, ...host } = useHost();
  const problem = host.problemBlock === id ? host.problem : null;
  const ask: Host["ask"] = useCallback(
    (type, content) => host.ask(type, { ...content, block: id, student }),
    [host.ask, id, student],
  );
  const kept = useContext(DraftsContext);
  // Remembered, so that a move in a game does not draw the table beside it again.
  return useMemo(() => {
    const drafts: Drafts | null = kept && {
      read: (key) => kept.read(`${id} ${key}`),
      write: (key, text) => kept.write(`${id} ${key}`, text),
    };
    return (
      <div data-block={id}>
        <HostContext.Provider value={{ status, problem, dismiss, ask }}>
          <DraftsContext.Provider value={drafts}>
            <ActivityView
              Component={Component}
              staticData={staticData}
              viewState={viewState}
              values={viewState.values}
            />
          </DraftsContext.Provider>
        </HostContext.Provider>
      </div>
    );
  }, [id, Component, staticData, viewState, status, problem, ask, dismiss, kept]);
}
