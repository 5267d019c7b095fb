import './styles/base.css';
import '../lib/polyfills.ts';
import './emulate-has.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { keepOnDevice } from '../game/offline/releases.ts';
import { standIn } from '../game/offline/stand-in.ts';
import { setStandIn } from '../lib/api.ts';
import { followTheme } from '../lib/preferences.ts';
import { App } from './App.tsx';

followTheme();
setStandIn(standIn);
if (import.meta.env.PROD) keepOnDevice();

const container = document.getElementById('app');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
