import { useState } from 'react';
import { useApi } from '../../lib/answers.ts';
import type { Params } from '../../lib/router.ts';
import { savedLessons } from '../../lib/saved-reports.ts';
import { enterRoom, forgetSeat } from '../../lib/seats.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './LessonReport.module.css';
import { LockedReport, ReportPage } from './ReportPage.tsx';

export default function LessonReport({ code = '' }: Params) {
  const [key] = useState(savedLessons.find(code)?.key);
  const room = useApi('GET rooms/:code', key ? { code, key } : undefined).value;
  if (!key) return <LockedReport />;
  function drop() {
    savedLessons.drop(code);
    forgetSeat(code);
  }
  return (
    <ReportPage source={{ of: 'rooms', id: code, key }} onDrop={drop}>
      {() =>
        room !== undefined && (
          <Button className={styles.toRoom} icon="people" onClick={() => enterRoom({ code, token: key })}>
            {teaching.report.toRoom}
          </Button>
        )
      }
    </ReportPage>
  );
}
