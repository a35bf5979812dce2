// Draws the blocks of a LessonRun, on any host: the whole lesson, its bar, or one part.
import { useMemo } from "preact/hooks";
import { type Host, HostContext, useHost } from "../hosts/host";
import type { StaticData } from "../protocol";
import { ActivityView } from "./ActivityView";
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

export function LessonView({ blocks }: { blocks: Block[] }) {
  return (
    <>
      {blocks.map((block) =>
        block.component === "prose" ? (
          <Prose key={block.id} html={block.viewState.html} />
        ) : (
          <Addressed key={`${block.student} ${block.id}`} {...block} />
        ),
      )}
    </>
  );
}

/** An activity whose messages name its block, and that hears only its own refusals. */
function Addressed({ id, student, component, staticData, viewState }: ActivityBlock) {
  const { status, ask, dismiss, ...host } = useHost();
  const problem = host.problemBlock === id ? host.problem : null;
  // Remembered, so that a move in a game does not draw the table beside it again.
  return useMemo(() => {
    const own: Host = {
      status,
      problem,
      dismiss,
      ask: (type, content) => ask(type, { ...content, block: id, student }),
    };
    return (
      <div data-block={id}>
        <HostContext.Provider value={own}>
          <ActivityView
            Component={COMPONENTS[component]}
            staticData={staticData}
            viewState={viewState}
            values={viewState.values}
          />
        </HostContext.Provider>
      </div>
    );
  }, [id, student, component, staticData, viewState, status, problem, ask, dismiss]);
}
