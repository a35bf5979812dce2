export { mountSite as default } from "../hosts/site";
