import { start } from "../site/start";

start();
