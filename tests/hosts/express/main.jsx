import { createRoot } from 'react-dom/client';
import { Channel } from './channel.jsx';

const posts = await (await fetch('/posts')).json();
createRoot(document.getElementById('posts')).render(<Channel posts={posts} />);
