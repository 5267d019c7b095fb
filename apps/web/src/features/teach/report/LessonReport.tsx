import { useState } from 'react';
import { useApi } from '../../../lib/answers.ts';
import type { Params } from '../../../lib/router.ts';
import { savedClasses, savedLessons } from '../../../lib/saved-reports.ts';
import { enterRoom, seatIn } from '../../../lib/seats.ts';
import { teaching } from '../../../locales/teach.ts';
import { Button } from '../../../ui/Button.tsx';
import { Locked, ScreenRow } from '../Sheet.tsx';
import { ReportPage } from './ReportPage.tsx';
import { dropLesson } from './report.ts';

export default function LessonReport({ code = '', group }: Params) {
  const [token] = useState(savedLessons.find(code)?.key ?? seatIn(code)?.token);
  const [key] = useState((group ? savedClasses.find(group) : savedLessons.find(code))?.key);
  const room = useApi('GET rooms/:code', key && token ? { code, key: token } : undefined).value;
  if (!key) return <Locked />;
  return (
    <ReportPage source={{ of: 'rooms', id: code, key }} onDrop={() => dropLesson(code)}>
      {() =>
        token &&
        room && (
          <ScreenRow>
            <Button icon="people" onClick={() => enterRoom({ code, token })}>
              {teaching.report.toRoom}
            </Button>
          </ScreenRow>
        )
      }
    </ReportPage>
  );
}
