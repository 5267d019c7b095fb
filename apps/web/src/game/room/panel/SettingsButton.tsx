import { useState } from 'react';
import { lazily } from '../../../lib/lazily.tsx';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';

const SettingsDialog = lazily(() => import('./SettingsDialog.tsx'));

export function SettingsButton({ onSaved }: { onSaved?(): void }) {
  const [open, setOpen] = useState(false);
  function finish() {
    setOpen(false);
    onSaved?.();
  }
  return (
    <>
      <Button size="small" icon="sliders" onClick={() => setOpen(true)}>
        {text.room.settings}
      </Button>
      {open && <SettingsDialog onClose={() => setOpen(false)} onSaved={finish} />}
    </>
  );
}
