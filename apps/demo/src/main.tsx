import '@roshambo/ui/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './shell/page.css';
import { App } from './app.js';
import { adoptSaves } from './saves/records.js';
import { stayCurrent } from './shell/stay-current.js';

adoptSaves();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

stayCurrent();
