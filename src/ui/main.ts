import { mount } from 'svelte';
import App from './app/App.svelte';
import { offline } from './app/offline.svelte.ts';
import './styles/base.css';

mount(App, { target: document.body });
void offline.start();
