import { openHomework } from '../features/homework/starts.ts';
import { PupilPage } from '../features/pupil/PupilPage.tsx';

export default function MePage() {
  return <PupilPage openHomework={openHomework} />;
}
