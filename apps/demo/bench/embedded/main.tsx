import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root') as HTMLElement).render(<Game />);
