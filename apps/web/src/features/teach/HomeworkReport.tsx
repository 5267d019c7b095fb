import { useState } from 'react';
import type { Params } from '../../lib/router.ts';
import { savedHomework } from '../../lib/saved-reports.ts';
import { PupilLink } from './PupilLink.tsx';
import { LockedReport, ReportPage } from './ReportPage.tsx';

export default function HomeworkReport({ id = '' }: Params) {
  const [key] = useState(savedHomework.find(id)?.key);
  if (!key) return <LockedReport />;
  return (
    <ReportPage source={{ of: 'assignments', id, key }} onDrop={() => savedHomework.drop(id)}>
      {({ title, players }) => <PupilLink id={id} name={title} started={players.length > 0} />}
    </ReportPage>
  );
}
