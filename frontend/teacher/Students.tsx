// The people of a class, and its list.
import { ClassList } from "./ClassList";
import type { ClassLink, TeacherViewState } from "./protocol";

interface StudentsProps {
  viewState: TeacherViewState;
  onOpenClass: (link: ClassLink) => void;
}

export function Students(props: StudentsProps) {
  return <ClassList {...props} />;
}
