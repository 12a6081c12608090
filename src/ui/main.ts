import { mount } from 'svelte';
import App from './app/App.svelte';
import './app/installation.svelte.ts';
import { offline } from './app/offline.svelte.ts';
import { acceptFilesFromSystem } from './app/open-files.ts';
import './styles/base.css';

mount(App, { target: document.body });
acceptFilesFromSystem();
void offline.start();
