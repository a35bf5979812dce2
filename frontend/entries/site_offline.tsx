import { keepSite } from "../site/offline";

keepSite();
